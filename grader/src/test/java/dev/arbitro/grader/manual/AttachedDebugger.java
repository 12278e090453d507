package dev.arbitro.grader.manual;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.Location;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import java.util.Map;

/** Does to a waiting worker what a student's IDE does. */
record AttachedDebugger(VirtualMachine worker) implements AutoCloseable {
    static AttachedDebugger at(String port) throws Exception {
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(each -> each.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> address = socket.defaultArguments();
        address.get("hostname").setValue("127.0.0.1");
        address.get("port").setValue(port);
        return new AttachedDebugger(socket.attach(address));
    }

    /** Stops at the method's first line. */
    BreakpointEvent runTo(String className, String method) throws Exception {
        ClassPrepareRequest loading = worker.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter(className);
        loading.enable();
        while (true) {
            EventSet events = worker.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof BreakpointEvent stop) {
                    return stop;
                }
                if (event instanceof ClassPrepareEvent loaded) {
                    Location line = loaded.referenceType()
                            .methodsByName(method)
                            .get(0)
                            .allLineLocations()
                            .get(0);
                    worker.eventRequestManager().createBreakpointRequest(line).enable();
                }
            }
            events.resume();
        }
    }

    @Override
    public void close() {
        worker.dispose();
    }
}
