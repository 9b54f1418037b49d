import { ask } from '../engine';
import type { TableData, TableFormat } from '../engine/pkg/hamlift';
import { download } from '../save/files';
import { Button } from './controls';
import { grouped, sentence } from './format';
import { Menu } from './menu';
import { notify } from './notices';

interface Props {
  /** Names the table in the menu and the files. */
  name: string;
  /** The whole table, however much of it is on the screen. */
  table(): TableData | Promise<TableData>;
  /** How many rows it has, if that may be more than can be saved. */
  rows?: number;
}

/** As many as a spreadsheet opens. */
const MAX_ROWS = 1_000_000;

/** A menu that saves a table as CSV or LaTeX. */
export function TableMenu({ name, table, rows = 0 }: Props) {
  const save = async (extension: string, format: TableFormat) => {
    if (rows > MAX_ROWS)
      return notify(`This table has ${grouped(rows)} rows, and at most ${grouped(MAX_ROWS)} can be saved.`);
    try {
      download(
        `${name.replaceAll(' ', '-')}.${extension}`,
        await ask('writeTable', [format, await table()]).result(),
      );
    } catch (error) {
      notify(`The table could not be saved. ${sentence((error as Error).message)}`);
    }
  };
  return (
    <Menu icon="save" label={`Save the ${name} table`}>
      <Button onClick={() => save('csv', 'csv')}>Save as CSV</Button>
      <Button onClick={() => save('tex', 'latex')}>Save as LaTeX</Button>
    </Menu>
  );
}
