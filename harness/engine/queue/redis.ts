import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { StatusEvent } from '../../contracts/events.ts';
import { messageOf, UsageError } from '../../model/errors.ts';

const CONNECT_TIMEOUT_MS = 3000;
const CLOSE_TIMEOUT_MS = 700;
const RETRY_MS = 300;

export interface RedisConnection {
  readonly redis: Redis;
  /** Also stops the copies that BullMQ made of it from reconnecting. */
  close(): void;
}

/** Fails at once if there is no server. Once connected, it reconnects for ever, and commands wait for it. */
export async function connectRedis(
  url: string,
  emit: (event: StatusEvent) => void,
): Promise<RedisConnection> {
  const address = addressOf(url);
  let shouldReconnect = false;
  let lastError: unknown;
  const redis = new Redis(url, {
    lazyConnect: true,
    connectTimeout: CONNECT_TIMEOUT_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => (shouldReconnect ? RETRY_MS : null),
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
  shouldReconnect = true;
  const message = `The connection to Redis at ${address} is lost. Trying again: no result is lost.`;
  const watch = (): unknown =>
    redis.once('reconnecting', () => emit({ type: 'notice', code: 'redis-lost', message }));
  redis.on('ready', watch);
  watch();
  return {
    redis,
    close() {
      shouldReconnect = false;
      redis.disconnect();
    },
  };
}

/** Host and port, which unlike the URL hold no password. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.hostname && /^rediss?:$/.test(parsed.protocol))
    return `${parsed.hostname}:${parsed.port || 6379}`;
  throw new UsageError('--queue takes the URL of a Redis server, such as redis://:PASSWORD@HOST:6379.');
}

/** BullMQ waits for Redis while it closes, so with Redis away the wait must be cut short. */
export function closeAll(parts: readonly { close(): Promise<unknown> }[]): Promise<unknown> {
  const closing = Promise.allSettled(parts.map((part) => part.close()));
  return Promise.race([closing, sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
}
