"""Operations on whole rows of the network, for compiled code only.

They are written as vectors, for any processor. From plain loops the compiler makes code that is half as wide.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ludotheque.games.jungle.engine.network_format import FEATURE_ONE, WIDTH

_LANES = 16
_SHORTS, _PRODUCTS = (ir.VectorType(ir.IntType(bits), _LANES) for bits in (16, 32))


def _places(context: Any, builder: Any, signature: Any, rows: Any) -> list[list[Any]]:
    """For each run of lanes, its place in each row."""
    arrays = [context.make_array(kind)(context, builder, row) for kind, row in zip(signature.args, rows, strict=True)]
    starts = [builder.bitcast(array.data, _SHORTS.as_pointer()) for array in arrays]
    return [[builder.gep(start, [ir.IntType(32)(run)]) for start in starts] for run in range(WIDTH // _LANES)]


def _emit_replace_row(context: Any, builder: Any, signature: Any, rows: Any) -> Any:
    for result, *places in _places(context, builder, signature, rows):
        sums, old, new = (builder.load(place, align=2) for place in places)
        builder.store(builder.add(builder.sub(sums, old), new), result, align=2)
    return context.get_dummy_value()


def _emit_weigh_squares(context: Any, builder: Any, signature: Any, rows: Any) -> Any:
    pairs = ir.VectorType(ir.IntType(32), _LANES // 2)
    total = pairs(None)
    for places in _places(context, builder, signature, rows):
        levels, weights = (builder.load(place, align=2) for place in places)
        for beyond, bound in (("<", _SHORTS([0] * _LANES)), (">", _SHORTS([FEATURE_ONE] * _LANES))):
            levels = builder.select(builder.icmp_signed(beyond, levels, bound), bound, levels)
        products = builder.mul(builder.sext(builder.mul(levels, weights), _PRODUCTS), builder.sext(levels, _PRODUCTS))
        # Most processors multiply and add neighbours in one instruction.
        even, odd = (builder.shuffle_vector(products, products, pairs([*range(first, _LANES, 2)])) for first in (0, 1))
        total = builder.add(total, builder.add(even, odd))
    kind = ir.FunctionType(pairs.element, [pairs])
    add_up = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.add.v{pairs.count}i32")
    return builder.call(add_up, [total])


replace_row = cast(
    Callable[[Any, Any, Any, Any], None],
    intrinsic(lambda typing, result, sums, old, new: (types.void(result, sums, old, new), _emit_replace_row)),
)
"""`result[:] = sums - old + new`, on rows of `WIDTH` 16-bit integers."""
weigh_squares = cast(
    Callable[[Any, Any], int],
    intrinsic(lambda typing, sums, weights: (types.int32(sums, weights), _emit_weigh_squares)),
)
"""`sums.clip(0, FEATURE_ONE) ** 2 @ weights`, on such rows."""
