import { download } from '../save/files';
import { type TableData, toCsv, toLatex } from '../save/table';
import { Button, Menu } from './controls';

/** A menu that saves a table as CSV or LaTeX. `name` names it in the menu and the files. */
export function TableMenu({ name, table }: { name: string; table: () => TableData }) {
  const file = name.replaceAll(' ', '-');
  return (
    <Menu icon="save" label={`Save the ${name} table`}>
      <Button onClick={() => download(`${file}.csv`, toCsv(table()))}>Save as CSV</Button>
      <Button onClick={() => download(`${file}.tex`, toLatex(table()))}>Save as LaTeX</Button>
    </Menu>
  );
}
