// Versioned records in the browser's storage, which may be missing, full or damaged.
"use strict";

const SAVE_VERSION = 1;

/** @typedef {Record<string, any>} Untrusted */

/**
 * @param {unknown} value
 * @returns {value is Untrusted}
 */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
function isCount(value) {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

/**
 * @param {unknown} value
 * @returns {string[]}
 */
function textsIn(value) {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}

class Store {
  /** @param {() => Storage} storage even looking it up throws where it is turned off */
  constructor(storage) {
    this.storage = storage;
    /**
     * What could not be stored still holds until the page is closed.
     * @type {Map<string, Untrusted>}
     */
    this.unsaved = new Map();
  }

  /**
   * @param {string} key
   * @returns {Untrusted}
   */
  stored(key) {
    try {
      const record = JSON.parse(this.storage().getItem(`starpress:${key}`) ?? "");
      return isRecord(record) ? record : {};
    } catch {
      return {};
    }
  }

  /**
   * Empty unless there is a record of this version. Its members are still to be checked.
   * @param {string} key
   * @returns {Untrusted}
   */
  read(key) {
    const record = this.unsaved.get(key) ?? this.stored(key);
    return record.version === SAVE_VERSION ? record : {};
  }

  /**
   * False if it could not be stored. A record of a later version is left as it is.
   * @param {string} key
   * @param {object} members
   */
  write(key, members) {
    const record = { version: SAVE_VERSION, ...members };
    this.unsaved.set(key, record);
    if (this.stored(key).version > SAVE_VERSION) return false;
    try {
      this.storage().setItem(`starpress:${key}`, JSON.stringify(record));
    } catch {
      return false;
    }
    this.unsaved.delete(key);
    return true;
  }

  /** @param {string} key */
  remove(key) {
    this.unsaved.delete(key);
    try {
      this.storage().removeItem(`starpress:${key}`);
    } catch {
      // There is no storage, and so nothing in it.
    }
  }
}
