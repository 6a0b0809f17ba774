"""Where `bayesbot` starts."""

import gc


def main() -> int:
    # What loads now lives as long as the process, so searching it for garbage only wastes time.
    gc.disable()
    from bot import cli

    gc.freeze()
    gc.enable()
    return cli.main()


if __name__ == "__main__":
    raise SystemExit(main())
