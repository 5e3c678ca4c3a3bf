import string

import pytest

from durak.play.codes import CodeError, Payload, Problem, decode, encode


class Sample(Payload, frozen=True, tag=100):
    number: int
    words: tuple[str, ...] = ()


class Other(Payload, frozen=True, tag=101):
    number: int


FROZEN = {
    "DURAK-SNSAP-EBJ64-QX4": Sample(7),
    "DURAK-SNSM6-AAAAD-UNJJI-P76JK-I33MM-5Q2RU-ES2C2-5DAGQ-WAYBP-OM5": Sample(999_999_999_999, ("olga", "Вера")),
}
CODE, PAYLOAD = list(FROZEN.items())[1]


def problem_with(text):
    with pytest.raises(CodeError) as refused:
        decode(text, Sample)
    return refused.value.problem


@pytest.mark.parametrize(("code", "payload"), FROZEN.items())
def test_a_code_means_the_same_in_every_release(code, payload):
    assert encode(payload) == code
    assert decode(code, Other, Sample) == payload


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        " ".join(CODE),
        CODE.replace("-", "-\r\n> "),
        f"[12:04] Anna: durak tonight? Try {CODE} and tell me by 10",
        f"Сыграй «{CODE}», это дурак",
        f"{encode(Other(1))} no, this one: {CODE}",
    ],
)
def test_a_code_is_found_however_it_was_sent(text):
    assert decode(text, Sample) == PAYLOAD


def test_every_slip_of_one_letter_is_refused():
    plain, slips = CODE.replace("-", ""), set()
    for at in range(len(plain)):
        slips.add(plain[:at] + plain[at + 1 :])
        slips.add(plain[:at] + plain[at + 1 : at + 2] + plain[at] + plain[at + 2 :])
        for letter in string.ascii_uppercase + string.digits:
            slips |= {plain[:at] + letter + plain[at + 1 :], plain[:at] + letter + plain[at:]}
    slips = {slip for slip in slips if plain not in slip}  # a letter before or after it is just a word around it
    assert len(slips) > 3000
    assert {problem_with(slip) for slip in slips} == {Problem.MISTYPED, Problem.NO_CODE}


def test_a_refusal_says_why():
    class Later(Payload, frozen=True, tag=100):
        number: int
        words: tuple[str, ...]
        more: int

    assert problem_with("") is problem_with("see you at 8") is Problem.NO_CODE
    assert problem_with(CODE[:-3]) is problem_with("durak" * 5000) is Problem.MISTYPED
    assert problem_with(encode(Other(1))) is problem_with(encode(Later(1, (), 2))) is Problem.OTHER_KIND


def test_a_payload_too_long_to_be_read_is_not_written():
    assert decode(encode(longest := Sample(1, ("x" * 244,))), Sample) == longest
    with pytest.raises(ValueError, match="at most"):
        encode(Sample(1, ("x" * 245,)))
