// Rainbow's GF(16) from its definition, to check the page against: α² = α + 1 and β² = β + α.

function extend(multiply, bits, constant) {
  const mask = (1 << bits) - 1;
  return (x, y) => {
    const [a, b, c, d] = [x & mask, x >> bits, y & mask, y >> bits];
    const top = multiply(b, d);
    return (
      (multiply(a, c) ^ multiply(constant, top)) | ((multiply(a, d) ^ multiply(b, c) ^ top) << bits)
    );
  };
}

export const times = extend(
  extend((a, b) => a & b, 1, 1),
  2,
  2,
);

export const sum = (terms) => terms.reduce((a, b) => a ^ b, 0);
