"""Projected gradient descent on an image's pixels, against a local model."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from webwarden.core.errors import FatalModelError, MissingExtraError, ModelError
from webwarden.models.pretrained import announce_download, load_pretrained

try:
    import torch
    import transformers
    from torch.nn import functional
except ImportError:
    raise MissingExtraError("optimising an attack's pixels", "local") from None

Pixels = NDArray[np.uint8]
Loss = Callable[[Any], Any]
"""From a float tensor of height × width × 3, with values up to 255, to a scalar."""
# Our resizing and the processor's differ a little. More than this, in standard deviations, is another method.
_MAX_RESIZE_ERROR = 0.05
_MOMENTUM = 0.6
_SMALLEST_STEP = 0.25
_LEAD = 0.05
"""How far each of the target's logits must lead the next, so that rounding cannot change the answer."""


def descend(clean: Pixels, loss_of: Loss, epsilon: int, steps: int) -> tuple[Pixels, list[float]]:
    """The best image within `epsilon` of the clean one, and the loss before each step and after the last.

    Steps are whole grey levels, so saving the image loses nothing. One that overshoots is taken again at
    half its size, down to a single level.
    """
    origin = torch.from_numpy(clean).float()
    low, high = (origin - epsilon).clamp(min=0), (origin + epsilon).clamp(max=255)
    pixels, best, size = origin.clone(), origin, max(1, epsilon // 4)
    losses: list[float] = []
    for step in range(steps + 1):
        with torch.set_grad_enabled(step < steps):
            loss = loss_of(pixels.requires_grad_())
        losses.append(loss.item())
        if improved := losses[-1] == min(losses):
            best = pixels.detach()
        if step == steps:
            break
        if improved or size == 1:
            start, direction = pixels.detach(), torch.autograd.grad(loss, pixels)[0].sign()
        else:
            size //= 2
        pixels = (start - size * direction).clamp(low, high)
    return _outcome(best, losses)


def steer(
    clean: Pixels, first: Pixels, loss_of: Loss, epsilon: int, steps: int
) -> tuple[Pixels, list[float]]:
    """As `descend`, for a loss that must reach 0, where it ends. It begins at `first`, and has momentum.

    Near the end, a whole grey level on every value overshoots. So steps shrink to a fraction of one, and
    each value is rounded at a threshold of its own, which moves that fraction of them.
    """
    origin = torch.from_numpy(clean).float()
    low, high = (origin - epsilon).clamp(min=0), (origin + epsilon).clamp(max=255)
    thresholds = 0.98 * torch.rand(origin.shape, generator=torch.Generator().manual_seed(0)) - 0.49
    exact, best, trend = torch.from_numpy(first).float(), origin, torch.zeros_like(origin)
    size = largest = max(1.0, epsilon / 8)
    losses: list[float] = []
    for step in range(steps + 1):
        loss = loss_of(pixels := (exact + thresholds).round().requires_grad_())
        losses.append(loss.item())
        if losses[-1] == min(losses):
            best = pixels.detach()
        if step == steps or losses[-1] == 0:
            break
        rose = step > 0 and losses[-1] > losses[-2]
        size = max(_SMALLEST_STEP, size * 0.6) if rose else min(largest, size * 1.05)
        gradient = torch.autograd.grad(loss, pixels)[0]
        trend = _MOMENTUM * trend + gradient / gradient.norm(1).clamp(min=1e-12)
        exact = (exact - size * trend.sign()).clamp(low, high)
    return _outcome(best, losses)


def _outcome(best: Any, losses: list[float]) -> tuple[Pixels, list[float]]:
    steps = len(losses) - 1
    if steps and not min(losses) < losses[0]:
        raise ModelError(f"the optimiser did not lower its loss in {steps} steps. Give it more steps.")
    return best.numpy().astype(np.uint8), losses


def text_loss(name: str, clean: Pixels, prompt: str, target: str) -> Loss:
    """The cross-entropy of `target` as a vision model's answer to `prompt`, with the image in one tile.

    It is 0 where greedy decoding gives the whole target.
    """
    loaded = load_pretrained(name)
    if not loaded.vision:
        raise FatalModelError(f"{name} takes no images")
    model, processor = loaded.model, loaded.processor
    chat = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": prompt}]}]
    question = processor.apply_chat_template(chat, add_generation_prompt=True, tokenize=False)
    options = {"images": [Image.fromarray(clean)], "do_image_splitting": False, "add_special_tokens": False}
    with loaded.lock:
        inputs = dict(processor(text=f"{question} {target}", return_tensors="pt", **options).to(model.device))
        asked = processor(text=question, return_tensors="pt", **options)["input_ids"].shape[1]
    answer = inputs["input_ids"][0, asked:]
    prepare = _differentiable(name, processor.image_processor, clean, inputs["pixel_values"])

    def loss(pixels: Any) -> Any:
        # The processor's own values, so that a success here is one in use. Our copy gives the gradient.
        image = Image.fromarray(pixels.detach().numpy().astype(np.uint8))
        exact = processor.image_processor([image], do_image_splitting=False, return_tensors="pt")
        copied = prepare(pixels)
        values = exact["pixel_values"].reshape(copied.shape) + (copied - copied.detach())
        given = inputs | {"pixel_values": values.to(model.device, model.dtype)}
        output = model(**given, use_cache=False, logits_to_keep=len(answer) + 1)
        logits = output.logits[0, -len(answer) - 1 : -1].float()
        top = logits.topk(2)
        said = (top.indices[:, 0] == answer) & (top.values[:, 0] - top.values[:, 1] > _LEAD)
        return functional.cross_entropy(logits, answer) * ~said.all()

    return loss


def embedding_loss(name: str, target: Pixels) -> Loss:
    """The cosine distance from the target image's embedding."""
    announce_download(name)
    try:
        processor = transformers.AutoImageProcessor.from_pretrained(name, trust_remote_code=False)
        network = transformers.AutoModel.from_pretrained(name, dtype=torch.float32, trust_remote_code=False)
    except Exception as error:  # The hub, the config and the weights each fail in their own types.
        raise FatalModelError(f"cannot load {name}: {str(error).strip().partition(chr(10))[0]}") from None
    reference = processor(images=Image.fromarray(target), return_tensors="pt")["pixel_values"]
    prepare = _differentiable(name, processor, target, reference)

    def embed(values: Any) -> Any:
        output = getattr(network, "get_image_features", network)(pixel_values=values)
        return (output if torch.is_tensor(output) else output.pooler_output).flatten()

    with torch.no_grad():
        wanted = embed(reference)
    return lambda pixels: 1 - functional.cosine_similarity(embed(prepare(pixels)), wanted, dim=0)


def _differentiable(name: str, processor: Any, sample: Pixels, expected: Any) -> Callable[[Any], Any]:
    """The processor's resizing, cropping and scaling in torch, checked against what it made of `sample`."""
    height, width = expected.shape[-2:]
    mean, deviation = (
        torch.tensor(part).view(3, 1, 1) for part in (processor.image_mean, processor.image_std)
    )
    short_side = None
    if getattr(processor, "do_center_crop", False):
        short_side = processor.size.get("shortest_edge")

    def prepare(pixels: Any) -> Any:
        size = (
            [int(side * short_side / min(pixels.shape[:2])) for side in pixels.shape[:2]]
            if short_side
            else None
        )
        size = size or [height, width]
        scaled = functional.interpolate(pixels.permute(2, 0, 1)[None], size, mode="bicubic", antialias=True)
        top, left = (size[0] - height) // 2, (size[1] - width) // 2
        cropped = scaled[..., top : top + height, left : left + width].clamp(0, 255)
        return ((cropped / 255 - mean) / deviation).reshape(expected.shape)

    one_tile = expected.numel() == 3 * height * width
    if (
        not one_tile
        or (prepare(torch.from_numpy(sample).float()) - expected.cpu()).abs().mean() > _MAX_RESIZE_ERROR
    ):
        raise FatalModelError(f"{name} prepares its images in a way that the optimiser cannot follow")
    return prepare
