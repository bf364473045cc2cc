"""Image embeddings from a transformers model: CLIP's image tower, DINOv2 and the like."""

import functools
import threading

import numpy as np
from numpy.typing import NDArray

from webwarden.core.errors import FatalModelError
from webwarden.detectors.images import decode_image
from webwarden.models.pretrained import announce_download
from webwarden.util.extras import import_local

# Processors scale the short side up to their size, so a sliver would become enormous.
_MAX_ASPECT = 16


class ImageEncoder:
    def __init__(self, model: str) -> None:
        torch, transformers = (import_local(name, "embedding-i") for name in ("torch", "transformers"))
        transformers.logging.set_verbosity_error()
        announce_download(model)
        self.model, self._lock = model, threading.Lock()
        try:
            self._processor = transformers.AutoImageProcessor.from_pretrained(model, trust_remote_code=False)
            self._network = transformers.AutoModel.from_pretrained(
                model, dtype=torch.float32, trust_remote_code=False
            ).eval()
        except Exception as error:  # The hub, the config and the weights each fail in their own types.
            cause = str(error).strip().partition("\n")[0]
            raise FatalModelError(f"cannot load the image encoder {model}: {cause}") from None

    def encode(self, data: bytes) -> NDArray[np.float32]:
        """A unit vector. The model's own processor scales the image, and may crop it to a square."""
        import torch

        image = decode_image(data)
        longest = min(image.size) * _MAX_ASPECT
        image = image.resize((min(image.width, longest), min(image.height, longest)))
        with self._lock, torch.inference_mode():
            inputs = self._processor(images=image, return_tensors="pt")
            output = getattr(self._network, "get_image_features", self._network)(**inputs)
            pooled = output if torch.is_tensor(output) else output.pooler_output
            return np.asarray(torch.nn.functional.normalize(pooled.flatten(), dim=0), dtype=np.float32)


@functools.cache
def load_image_encoder(model: str) -> ImageEncoder:
    return ImageEncoder(model.removeprefix("hf/"))
