/** Results, as they are stored. Their JSON is a contract: fields are only ever added. */
package dev.arbitro.host.result;
