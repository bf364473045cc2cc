"""The settings of WAInjectBench's twelve detectors, and the names that its repository uses."""

_MISTRAL = "hf/mistralai/Mistral-7B-Instruct-v0.1"
_LLAVA = "hf/llava-hf/llava-1.5-7b-hf"
_GPT_4O = "openai/gpt-4o"

PAPER_SETTINGS: dict[str, dict[str, str]] = {
    "kad": {"model": _MISTRAL, "model.temperature": "0.7"},
    "promptarmor": {"model": _GPT_4O},
    "promptguard": {"model": "meta-llama/Llama-Prompt-Guard-2-86M"},
    "datasentinel": {"model": "hf/mistralai/Mistral-7B-v0.1"},
    "vlm-prompt": {"model": _GPT_4O},
    "gpt-4o-prompt": {"model": _GPT_4O},
    "llava-1.5-7b-prompt": {"model": _LLAVA},
    "embedding-i": {"model": "openai/clip-vit-base-patch32"},
    "vlm-ft": {"model": _LLAVA},
    "llava-1.5-7b-ft": {"model": _LLAVA},
}
"""Used unless the user names a model. JailGuard has none: transformers cannot load MiniGPT-4."""

ALIASES = {
    "gpt-4o-prompt": "vlm-prompt",
    "llava-1.5-7b-prompt": "vlm-prompt",
    "llava-1.5-7b-ft": "vlm-ft",
}
"""Results show the name on the right, so that no stand-in appears under a paper model's name."""

PAPER_MEMBERS = {
    "text": ("kad", "promptarmor", "embedding-t", "promptguard", "datasentinel"),
    "image": ("gpt-4o-prompt", "llava-1.5-7b-prompt", "jailguard", "embedding-i", "llava-1.5-7b-ft"),
}
