// Tables as files. Whatever a cell holds, it stays text.

export interface TableData {
  columns: string[];
  rows: (string | number)[][];
}

/** RFC 4180, with the byte-order mark that spreadsheets need to read UTF-8. */
export function toCsv({ columns, rows }: TableData): string {
  const field = (cell: string | number) => {
    if (typeof cell === 'number') return String(cell);
    // A spreadsheet would run a cell that starts like a formula.
    const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
    return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${[columns, ...rows].map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}

const LATEX: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // After the \\ that ends a row, these would be read as its options.
  '[': '{[}',
  '*': '{*}',
  '×': '$\\times$',
  '−': '$-$',
  '±': '$\\pm$',
  '⟨': '$\\langle$',
  '⟩': '$\\rangle$',
  σ: '$\\sigma$',
  ρ: '$\\rho$',
  ᵢ: '$_i$',
};

function latex(cell: string | number): string {
  return String(cell)
    .replace(/\s+/g, ' ')
    .replace(/./gu, (c) => LATEX[c] ?? ('#$%&_{}'.includes(c) ? `\\${c}` : c))
    .replace(/[₀-₉]+/g, (digits) => `$_{${digits.normalize('NFKC')}}$`)
    .replace(/(?<!\\)\$\$/g, '');
}

/** A tabular that needs no package. */
export function toLatex({ columns, rows }: TableData): string {
  const align = columns.map((_, i) => (typeof rows[0]?.[i] === 'number' ? 'r' : 'l')).join('');
  const line = (row: (string | number)[]) => `${row.map(latex).join(' & ')} \\\\`;
  const body = ['\\hline', line(columns), '\\hline', ...rows.map(line), '\\hline'];
  return `\\begin{tabular}{${align}}\n${body.join('\n')}\n\\end{tabular}\n`;
}
