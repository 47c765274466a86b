// The secret key: one bank for each row of the array, with one word for each page. It is written a
// word at a time and read a page at a time.
module key_memory (
    input  logic                                      clock,
    input  logic                                      write,
    input  logic [             rainbow::ROW_BITS-1:0] write_row,
    input  logic [            rainbow::PAGE_BITS-1:0] write_page,
    input  logic [              8*rainbow::SLOTS-1:0] word,
    input  logic [            rainbow::PAGE_BITS-1:0] page,
    output logic [8*rainbow::SLOTS*rainbow::OILS-1:0] coefficients
);

  localparam int WIDTH = 8 * rainbow::SLOTS;

  for (genvar i = 0; i < rainbow::OILS; i++) begin : rows
    logic [WIDTH-1:0] bank[0:rainbow::PAGES-1];

    always_ff @(posedge clock) if (write && write_row == i) bank[write_page] <= word;

    assign coefficients[WIDTH*i+:WIDTH] = bank[page];
  end

endmodule
