/** From findings and a rubric to points. Nothing here runs a submission. */
package dev.arbitro.host.score;
