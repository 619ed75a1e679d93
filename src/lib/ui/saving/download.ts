import { mount, unmount } from 'svelte';
import KeepByHand from './KeepByHand.svelte';

/** Browsers inside WeChat, QQ, DingTalk, Alipay, Weibo, Feishu, Facebook, Instagram, Line and any Android app. */
const IN_APP = /MicroMessenger|\bQQ\/|DingTalk|AlipayClient|Weibo|Lark|FBA[NV]|Instagram|\bLine\/|; wv\)/;

/** A browser does not say when it fails to save, so those known to fail are shown the file. True if it was saved. */
export function download(name: string, content: Blob | string): boolean {
  const file = typeof content === 'string' ? new Blob([content], { type: 'text/plain' }) : content;
  if (IN_APP.test(navigator.userAgent) && /Mobile|Android/.test(navigator.userAgent)) {
    const dialog = mount(KeepByHand, {
      target: document.body,
      props: { name, file, onclose: () => void unmount(dialog) },
    });
    return false;
  }
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(file),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
