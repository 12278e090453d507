/** Hands the shards of a class to a cluster's scheduler. */
package dev.arbitro.grader.cluster;
