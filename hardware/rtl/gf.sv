// The field GF(2)[x] / (x^8 + x^6 + x^3 + x^2 + 1). Bit i of a byte is the coefficient of x^i.
// These functions run at elaboration only: they say which wires an XOR gate takes.
package gf;

  localparam logic [7:0] X_TO_THE_8 = 8'b0100_1101;

  function automatic logic [7:0] power_of_x(input int exponent);
    power_of_x = 8'd1;
    for (int i = 0; i < exponent; i++)
      power_of_x = (power_of_x << 1) ^ (power_of_x[7] ? X_TO_THE_8 : 8'd0);
  endfunction

  // Bit i of the result tells whether x^(i * stride), once reduced, has the term x^position.
  function automatic logic [21:0] taps(input int position, input int stride, input int count);
    taps = 22'd0;
    for (int i = 0; i < count; i++)
      taps[i] = (power_of_x(i * stride % 255) & (8'd1 << position)) != 8'd0;
  endfunction

endpackage
