// Large pattern databases, kept in IndexedDB from one visit to the next. The engine puts a version in
// each name and a checksum in each table, so whatever goes wrong here only costs a rebuild.

const STORE = 'tables';

const settled = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Runs one transaction, which writes all or nothing. Undefined if the browser keeps no data. */
async function withStore<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => Promise<T>) {
  try {
    const request = indexedDB.open('hamlift-tables');
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const database = await settled(request);
    return await use(database.transaction(STORE, mode).objectStore(STORE)).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** Blobs are only handles, so listing them reads no table. */
export async function storedTables() {
  const lists = await withStore('readonly', (store) =>
    Promise.all([settled(store.getAllKeys()), settled<Blob[]>(store.getAll())]),
  );
  return new Map(lists?.[0].map((name, i) => [String(name), lists[1][i]]));
}

export const storeTable = (name: string, table: Blob) =>
  withStore('readwrite', (store) => settled(store.put(table, name)));

export const forgetTables = () => withStore('readwrite', (store) => settled(store.clear()));
