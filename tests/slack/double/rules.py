"""What Slack accepts in a message or a view, from its Block Kit reference."""

import re

import slackblocks


class Rejected(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise Rejected(complaint)


def check_message(message):
    text = message.get("text") or ""
    require(1 <= len(text) <= 4000, f"top-level text of {len(text)} characters")
    _no_broadcast(text)
    _blocks(message.get("blocks") or [], 50, inputs=False)


def check_view(view):
    require(view["type"] in ("modal", "home"), "unknown type of view")
    require(view["blocks"], "a view without blocks")
    require(len(view.get("private_metadata", "")) <= 3000, "private_metadata is too long")
    _blocks(view["blocks"], 100, inputs=True)
    if view["type"] == "modal":
        for name in {"title", "submit", "close"} & view.keys() | {"title"}:
            _text(view[name], 24, plain=True)
        has_inputs = any(block["type"] == "input" for block in view["blocks"])
        require("submit" in view or not has_inputs, "inputs without a submit button")


def _blocks(blocks, most, inputs):
    require(len(blocks) <= most, f"{len(blocks)} blocks")
    _unique([block["block_id"] for block in blocks if "block_id" in block], "block_id")
    for block in blocks:
        require(inputs or block["type"] != "input", "an input outside a view")
        _block(block)
        try:
            _second_opinion(block)
        except slackblocks.InvalidUsageError as error:
            raise Rejected(f"slackblocks: {error}") from error


def _block(block):
    match block["type"]:
        case "section":
            _keys(block, "text fields accessory")
            require("text" in block or block.get("fields"), "an empty section")
            for text in [block["text"]] if "text" in block else []:
                _text(text, 3000)
            require(len(block.get("fields", [])) <= 10, "too many fields")
            for field in block.get("fields", []):
                _text(field, 2000)
            if "accessory" in block:
                _button(block["accessory"])
        case "header":
            _keys(block, "text")
            _text(block["text"], 150, plain=True)
        case "context":
            _keys(block, "elements")
            require(1 <= len(block["elements"]) <= 10, "a context holds 1 to 10 elements")
            for element in block["elements"]:
                _text(element, 3000)
        case "actions":
            _keys(block, "elements")
            require(1 <= len(block["elements"]) <= 25, "a row holds 1 to 25 buttons")
            _unique([element["action_id"] for element in block["elements"]], "action_id")
            for element in block["elements"]:
                _button(element)
        case "input":
            _keys(block, "label element hint optional")
            for name in {"label", "hint"} & block.keys() | {"label"}:
                _text(block[name], 2000, plain=True)
            _text_input(block["element"])
        case "divider":
            _keys(block, "")
        case other:
            raise Rejected(f"a {other} block, which this double does not know")


def _button(button):
    require(button["type"] == "button", f"a {button['type']} element")
    _keys(button, "text action_id value style")
    _text(button["text"], 75, plain=True)
    require(len(button["action_id"]) <= 255, "action_id is too long")
    require(1 <= len(button.get("value", "-")) <= 2000, "a button's value is empty or too long")
    require(button.get("style", "primary") in ("primary", "danger"), "unknown style")


def _text_input(element):
    require(element["type"] == "plain_text_input", f"a {element['type']} element")
    _keys(element, "action_id initial_value multiline placeholder max_length focus_on_load")
    require(len(element.get("initial_value", "")) <= 3000, "initial_value is too long")
    if "placeholder" in element:
        _text(element["placeholder"], 150, plain=True)


def _text(text, most, plain=False):
    require(1 <= len(text["text"]) <= most, f"{len(text['text'])} characters where {most} fit")
    _no_broadcast(text["text"])
    if text["type"] == "plain_text":
        _keys(text, "text emoji")
    else:
        require(text["type"] == "mrkdwn" and not plain, f"{text['type']} text is not allowed here")
        _keys(text, "text verbatim")
        require(text.get("verbatim"), "mrkdwn without verbatim turns @channel into a ping")


def _no_broadcast(text):
    """Slack would take these. The bot never means them, so they must have come from a user."""
    require(not re.search(r"<(?!@[UW]\w+>|#C\w+>|!date\^)", text), "an unescaped <")


def _keys(thing, allowed):
    unknown = thing.keys() - {"type", "block_id", *allowed.split()}
    require(not unknown, f"{thing['type']} does not take {unknown}")


def _unique(ids, name):
    require(len(ids) == len(set(ids)), f"a repeated {name}")


def _second_opinion(block):
    """slackblocks cannot parse elements, so they are built through its constructors."""
    text = slackblocks.Text.from_dict

    def element(raw, make):
        return make(
            **{k: text(v) if isinstance(v, dict) else v for k, v in raw.items() if k != "type"}
        )

    if block["type"] == "actions":
        slackblocks.ActionsBlock([element(raw, slackblocks.Button) for raw in block["elements"]])
    elif block["type"] == "input":
        box = element(block["element"], slackblocks.PlainTextInput)
        slackblocks.InputBlock(text(block["label"]), box, block_id=block.get("block_id"))
    else:
        slackblocks.Block.from_dict({k: v for k, v in block.items() if k != "accessory"})
