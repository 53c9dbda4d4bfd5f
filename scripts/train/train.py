"""Trains our parts of the network with CTC, on a GPU if there is one. Run again, it goes on from WORK/heads/NAME.pt.

python -m scripts.train.train WORK NAME --encoder FILE --steps N
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from rapidfuzz.distance import Levenshtein

from scripts.bench import conditions
from scripts.train.examples import SHARES, Example, Examples
from scripts.train.moonshine import Moonshine
from scripts.train.network import Ours
from voicegm.audio.samples import RATE
from voicegm.engines.light.phones import BLANK

_DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_WARM_UP = 40
_SAVE_EVERY = 100
_CHECK_SHARES = {"librispeech-check": 1, "an4-check": 1, "commands-check": 1}
_CHECK_CLIPS = 60


def chances_of(ours: Ours, encoder: Moonshine, batch: list[Example]) -> torch.Tensor:
    with torch.autocast(_DEVICE, torch.bfloat16, enabled=encoder.halved):
        return ours(encoder, torch.from_numpy(np.stack([example.clip for example in batch])).to(_DEVICE))


def loss_on(chances: torch.Tensor, batch: list[Example]) -> torch.Tensor:
    said = torch.tensor([phone for example in batch for phone in example.phones], dtype=torch.long, device=_DEVICE)
    frames, lengths = [chances.shape[1]] * len(batch), [len(example.phones) for example in batch]
    loss = torch.nn.functional.ctc_loss(chances.transpose(0, 1), said, frames, lengths, BLANK, "sum", True)
    return loss / sum(frames)


def held_out(work: Path) -> list[Example]:
    """Real speakers who are never trained on, in the benchmark's road noise at 0 dB."""
    examples, rng = Examples(work, _CHECK_SHARES), np.random.default_rng(0)
    spare = slice(round((conditions.LEAD_IN - 0.3) * RATE), -round((conditions.TAIL - 0.2) * RATE))
    return [
        Example(conditions.in_noise(speech, conditions.road_noise, 0, rng)[spare], phones)
        for speech, phones in (examples.clean(rng) for _ in range(_CHECK_CLIPS))
    ]


@torch.no_grad()
def phone_errors(ours: Ours, encoder: Moonshine, examples: list[Example]) -> float:
    """The share of phones wrong, with no grammar to help."""
    ours.eval()
    errors = 0
    for example in examples:
        best = chances_of(ours, encoder, [example])[0].argmax(-1).unique_consecutive()
        errors += Levenshtein.distance(best[best != BLANK].tolist(), example.phones)
    ours.train()
    return errors / sum(len(example.phones) for example in examples)


def train(options: argparse.Namespace) -> None:
    torch.manual_seed(0)
    encoder, ours, done = Moonshine(options.encoder).to(_DEVICE), Ours(options.adapters).to(_DEVICE), 0
    if options.half:
        encoder.halve()
    optimiser = torch.optim.AdamW(ours.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    path = options.work / "heads" / f"{options.name}.pt"
    path.parent.mkdir(exist_ok=True)
    if path.exists():
        saved = torch.load(path, _DEVICE)
        ours.load_state_dict(saved["ours"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    elif options.begin_from:
        ours.load_state_dict(torch.load(path.with_stem(options.begin_from), _DEVICE)["ours"], strict=False)
    batches = Examples(options.work, SHARES).batches(options.seconds, np.random.default_rng(done))
    check, losses = held_out(options.work), []
    for step in range(done + 1, options.steps + 1):
        # Level until the last stretch, so that a run can be made longer after it has begun.
        cooling = (options.steps + 1 - step) / (options.cooling * options.steps)
        optimiser.param_groups[0]["lr"] = options.rate * min(1, step / _WARM_UP, cooling)
        optimiser.zero_grad()
        # Two batches, so that a step is not all long clips or all short ones.
        for batch in (next(batches), next(batches)):
            (loss := loss_on(chances_of(ours, encoder, batch), batch)).backward()
            losses.append(loss.item())
        torch.nn.utils.clip_grad_norm_(ours.parameters(), 1)
        optimiser.step()
        if step % _SAVE_EVERY == 0 or step == options.steps:
            state = {"ours": ours.state_dict(), "optimiser": optimiser.state_dict(), "adapters": options.adapters}
            torch.save({**state, "step": step}, draft := path.with_suffix(".draft"))
            draft.replace(path)
            print(f"{options.name} step {step}: loss {np.mean(losses[-2 * _SAVE_EVERY :]):.4f}", flush=True)
        if step % (5 * _SAVE_EVERY) == 0 or step == options.steps:
            print(f"{phone_errors(ours, encoder, check):.1%} of held-out phones wrong", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("name")
    parser.add_argument("--encoder", type=Path, required=True, help="Moonshine's encoder_model_quantized.onnx")
    parser.add_argument("--steps", type=int, required=True, help="in all")
    parser.add_argument("--begin-from", metavar="NAME", help="an earlier run, whose head is taken over")
    parser.add_argument("--adapters", type=int, default=192, help="their width; 0 trains the head alone")
    parser.add_argument("--seconds", type=float, default=12, help="of sound in a batch; a step has two")
    parser.add_argument("--half", action="store_true", help="16 bits: twice as fast where bfloat16 is built in")
    parser.add_argument("--rate", type=float, default=0.0012)
    parser.add_argument("--cooling", type=float, default=0.5, help="the share of the steps in which the rate falls")
    train(parser.parse_args())


if __name__ == "__main__":
    main()
