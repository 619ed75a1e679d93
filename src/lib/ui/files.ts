import { warnOfFallback } from '$lib/tasks/failure.ts';

export function download(name: string, content: Blob | string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: 'text/plain' }) : content,
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** False if the browser would not copy. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch (error) {
    // A classroom's plain-http address has no clipboard API.
    warnOfFallback('The clipboard API is not available, so the older command is used.', error);
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', supply);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return copied;
  }
}
