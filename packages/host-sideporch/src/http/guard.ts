import { BlockList, isIPv6, type LookupFunction } from "node:net";

const internalRanges = [
  ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16"],
  ...["172.16.0.0/12", "192.0.0.0/24", "192.0.2.0/24", "192.168.0.0/16", "198.18.0.0/15"],
  ...["198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/4", "240.0.0.0/4"],
  ...["fc00::/7", "fe80::/10", "fec0::/10", "ff00::/8", "100::/64", "2001:db8::/32"],
  // These carry an IPv4 address inside: IPv4-compatible (with :: and ::1), IPv4-translated,
  // NAT64, Teredo and 6to4. An IPv4-mapped address is judged by the IPv4 ranges.
  ...["::/96", "::ffff:0:0:0/96", "64:ff9b::/32", "2001::/32", "2002::/16"],
];

const familyOf = (address: string): "ipv4" | "ipv6" => (isIPv6(address) ? "ipv6" : "ipv4");

const internal = new BlockList();
for (const range of internalRanges) {
  const [network, bits] = range.split("/") as [string, string];
  internal.addSubnet(network, Number(bits), familyOf(network));
}

/** Whether automations are kept from this IP address unless an admin allows private networks. */
export function isInternalAddress(address: string): boolean {
  return internal.check(address.replace(/%.*/, ""), familyOf(address));
}

export function internalAddressError(host: string): Error {
  return new Error(
    `${host} is an internal address; an admin can allow those in the automation settings`,
  );
}

/**
 * A resolver that gives public addresses only. The socket connects to what it returns, so a name
 * cannot resolve one way for the check and another way for the connection.
 */
export function publicOnly(lookup: LookupFunction): LookupFunction {
  return (hostname, options, callback) => {
    lookup(hostname, { ...options, all: true }, (error, found, family = 4) => {
      if (error) return callback(error, "");
      const addresses = typeof found === "string" ? [{ address: found, family }] : found;
      const allowed = addresses.filter(({ address }) => !isInternalAddress(address));
      if (allowed[0] === undefined) callback(internalAddressError(hostname), "");
      else if (options.all) callback(null, allowed);
      else callback(null, allowed[0].address, allowed[0].family);
    });
  };
}
