"""The network as PyTorch learns it. players/kernels/layers.pxd has the same sums in whole numbers.

The first layer is sparse, so the kernel works it out, and passes its gradient back too.
"""

from math import log
from typing import Any

import torch
from torch import Tensor, nn

# How many of the kernel's units make one: in a row, in the cards' total, and in the later layers.
_ROW_SCALE, _POOL_SCALE, _SCALE = 64, 512, 1024
# The kernel's sums cannot overflow within these.
_LARGEST_ROW, _LARGEST_HIDDEN = 4.0, 1.6
_RATE = 0.002
# A choice hangs on the gap between two tables, so an error there counts for more than a shared one.
_GAP_WEIGHT = 1.5


class Learner:
    def __init__(self, play: Any, examples: int, shape: tuple[int, ...]) -> None:
        rows, groups, group_rows, units, hidden = shape
        torch.manual_seed(0)
        torch.set_num_threads(1)
        self._play, self._groups = play, groups
        self._own = nn.Parameter(torch.empty(rows, units).uniform_(-0.03, 0.03))
        # What an input means for a card of any group is learned once, for all of them.
        self._shared = nn.Parameter(torch.empty(group_rows, units).uniform_(-0.07, 0.07))
        self._head = nn.Sequential(nn.Linear(units, hidden), nn.ReLU(), nn.Linear(hidden, 1))
        parameters = [self._own, self._shared, *self._head.parameters()]
        self._optimizer = torch.optim.Adam(parameters, _RATE, eps=0.01, fused=True)
        self._batch = [torch.zeros(size) for size in ((examples, units), examples, examples // 2)]
        self._is_used = torch.zeros(rows, dtype=torch.bool)

    def learn(self, progress: float) -> None:
        """From one batch. The rate falls to nothing as `progress` goes from 0 to 1."""
        self._play.draw_batch(*(each.numpy() for each in self._batch))
        pools, results, shares_luck = self._batch
        pools = pools.clone().requires_grad_()
        log_odds = self._head(pools / _POOL_SCALE).squeeze(1) * log(2)
        chances = log_odds.sigmoid()
        gaps = (chances - results).view(-1, 2).diff().squeeze(1)
        spreads = (chances * (1 - chances)).detach().view(-1, 2).mean(1) + 0.006
        loss = nn.BCEWithLogitsLoss(reduction="sum")(log_odds, results)
        self._optimizer.zero_grad()
        (loss + _GAP_WEIGHT * (shares_luck * gaps**2 / spreads).sum()).backward()
        of_rows = torch.zeros_like(self._own)
        self._play.add_gradient((pools.grad * _ROW_SCALE).numpy(), of_rows.numpy())
        self._own.grad, self._shared.grad = of_rows, self._by_group(of_rows).sum(0)
        self._is_used |= of_rows.any(1)
        self._optimizer.param_groups[0]["lr"] = _RATE * min(50 * progress, 1 - progress)
        self._optimizer.step()

    def weights(self, *, only_used: bool = False) -> bytes:
        """The kernel's `Weights`. Rows that no table picked can be zeros, which compress well."""
        self._head[0].weight.data.clamp_(-_LARGEST_HIDDEN, _LARGEST_HIDDEN)
        rows = self._own.data.clone()
        self._by_group(rows).add_(self._shared.data)
        if only_used:
            rows[~self._is_used] = 0
        rows.clamp_(-_LARGEST_ROW, _LARGEST_ROW).mul_(_ROW_SCALE)
        parts = [rows, *(each.data * _SCALE for each in self._head.parameters())]
        return bytes(torch.cat([it.round_().short().flatten() for it in parts]).numpy().tobytes())

    def load(self, weights: bytes) -> None:
        parameters = [self._own, *self._head.parameters()]
        numbers = torch.frombuffer(bytearray(weights), dtype=torch.int16)
        parts = numbers.split([each.numel() for each in parameters])
        for parameter, part in zip(parameters, parts, strict=True):
            scale = _ROW_SCALE if parameter is self._own else _SCALE
            parameter.data.copy_(part.view_as(parameter) / scale)
        self._shared.data.zero_()

    def _by_group(self, rows: Tensor) -> Tensor:
        return rows[: self._groups * len(self._shared)].view(self._groups, *self._shared.shape)
