"""Reading a picture back from its pixels."""

from io import BytesIO

import numpy as np
from PIL import Image
from scipy import ndimage

from bot.document import Picture
from bot.pictures.drawing.marks import PIXELS_PER_POINT
from bot.pictures.drawing.sheet import LEFT, RIGHT
from tests.asking import replies

FULL_WIDTH = (RIGHT - LEFT) * PIXELS_PER_POINT


def pictures(message, data=None):
    *_, reply = replies(message, "picture", data=data)
    return [node for node in reply.nodes if isinstance(node, Picture)]


def pixels(picture):
    return np.array(Image.open(BytesIO(picture.png)).convert("RGB"))


def painted(picture, colour):
    return (pixels(picture) == colour.rgb).all(axis=2)


def patches(picture, colour):
    """The rows and columns of each separate patch of a colour, from the top down."""
    labels, _ = ndimage.label(painted(picture, colour), structure=np.ones((3, 3)))
    return ndimage.find_objects(labels)


def lengths(picture, colour):
    """Of bars, as shares of the full width."""
    return [(across.stop - across.start) / FULL_WIDTH for _, across in patches(picture, colour)]
