import { Redis } from 'ioredis';
import type { StatusEvent } from '../../contracts/events.ts';
import { messageOf, UsageError } from '../../model/errors.ts';

const CONNECT_TIMEOUT_MS = 3000;
const RETRY_MS = 300;

/** Fails at once if there is no server. Once connected, it reconnects for ever, and commands wait for it. */
export async function connectRedis(url: string, emit: (event: StatusEvent) => void): Promise<Redis> {
  const address = addressOf(url);
  let hasConnected = false;
  let lastError: unknown;
  const redis = new Redis(url, {
    lazyConnect: true,
    connectTimeout: CONNECT_TIMEOUT_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => (hasConnected ? RETRY_MS : null),
  });
  redis.on('error', (error) => (lastError ??= error));
  const timer = setTimeout(() => {
    lastError ??= 'no reply';
    redis.disconnect();
  }, CONNECT_TIMEOUT_MS);
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw new UsageError(
      `Cannot use Redis at ${address} (${messageOf(lastError ?? error)}). Check that redis-server is running there, and the password in --queue.`,
    );
  } finally {
    clearTimeout(timer);
  }
  hasConnected = true;
  const message = `The connection to Redis at ${address} is lost. Trying again: no result is lost.`;
  redis.on('reconnecting', () => emit({ type: 'notice', code: 'redis-lost', message }));
  return redis;
}

/** Host and port, which unlike the URL hold no password. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.hostname && /^rediss?:$/.test(parsed.protocol))
    return `${parsed.hostname}:${parsed.port || 6379}`;
  throw new UsageError('--queue takes the URL of a Redis server, such as redis://:PASSWORD@HOST:6379.');
}
