import type { SIGInstance } from '@oqs/liboqs-js/sig';

/** The same UOV set in liboqs-js: uov-r2-Is-pkc-skc is its OVIsPkcSkc. */
export async function openLiboqs(id: string): Promise<SIGInstance> {
  const [size, ...form] = id.replace('uov-r2-', '').replace('-classic', '').split('-');
  const suffix = form.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  const factories: object = await import('@oqs/liboqs-js/sig');
  return (factories as Record<string, () => Promise<SIGInstance>>)[`createOV${size}${suffix}`]();
}
