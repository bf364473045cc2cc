from webwarden.models.pretrained import announce_download


def test_only_a_model_that_must_be_fetched_is_announced(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    cached = tmp_path / "models--maker--cached"
    for name, text in (("refs/main", "abc"), ("snapshots/abc/config.json", "{}")):
        (cached / name).parent.mkdir(parents=True)
        (cached / name).write_text(text)
    assert not any(map(announce_download, ["maker/cached", str(tmp_path), "no such/model/name"]))
    assert announce_download("maker/new")
    assert caplog.messages == [f"Downloading maker/new from the Hugging Face hub into {tmp_path}"]
