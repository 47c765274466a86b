export const DEFAULT_SCHEME = 'uov-r2-Is-pkc';

export const HELP = `Multivariate post-quantum signatures. None of them is a standard, and some are broken.

Usage:
  mqsig list
      Show the schemes, with their sizes and security status.
  mqsig keygen [--scheme ID] --out NAME [--force]
      Write NAME.pub.json and the secret NAME.key.json, and print the fingerprint.
  mqsig sign --key NAME.key.json [--signature PATH] [--force] FILE
      Write the raw signature of FILE to FILE.sig.
  mqsig verify --key NAME.pub.json [--signature PATH] FILE
      Check FILE against FILE.sig.

Options:
  --scheme ID       one of the ids in mqsig list (default: ${DEFAULT_SCHEME})
  --out NAME        the path of the key files, without their endings
  --key PATH        a key file
  --signature PATH  the signature, instead of FILE.sig; needed when FILE is -
  --force           replace existing files
  -h, --help        show this text
  --version         show the version

A FILE or PATH of - is standard input, or standard output for sign --signature.

Exit status: 0 for success, 1 for a bad signature, 2 for any other failure.`;
