// The clipboard and the file system.
import { notify, toast } from '../ui/notices';

export function download(name: string, contents: BlobPart, type = 'text/plain') {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([contents], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** `what` names the text in the confirmation: "Link", "Word". */
export async function copyText(text: string, what: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied`);
  } catch {
    notify('The browser would not let the page copy that.', {
      actions: { 'Download it instead': () => download(`${what.toLowerCase()}.txt`, text) },
    });
  }
}

/** Asks the reader for a file. */
export function chooseFile(onChosen: (file: File) => void) {
  const input = document.createElement('input');
  input.type = 'file';
  input.onchange = () => input.files?.[0] && onChosen(input.files[0]);
  input.click();
}
