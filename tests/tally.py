"""Adds up Meson's JUnit report by single test: tally.py REPORT [--no-skips]."""

import sys
from xml.etree import ElementTree


def main(report: str, *flags: str) -> int:
    passed = failed = skipped = 0
    for case in ElementTree.parse(report).iter("testcase"):
        if case.find("skipped") is not None:
            skipped += 1
            print("skipped:", case.get("name"), (case.findtext("system-out") or "").strip())
        elif case.find("failure") is not None or case.find("error") is not None:
            failed += 1
        else:
            passed += 1
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return int(passed == 0 or failed > 0 or (skipped > 0 and "--no-skips" in flags))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
