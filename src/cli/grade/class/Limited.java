import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs a student's main class, and halts it after so much processor time. A busy machine adds none of that. */
class KnightsTourLimited {
  /** The arguments are the class, the seconds, and the status to halt with. */
  public static void main(String[] arguments) throws Throwable {
    Thread watcher = new Thread(() -> watch(Double.parseDouble(arguments[1]), Integer.parseInt(arguments[2])));
    watcher.setDaemon(true);
    watcher.start();
    Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException crash) {
      throw crash.getCause();
    }
  }

  static void watch(double seconds, int status) {
    while (true) {
      java.util.concurrent.locks.LockSupport.parkNanos(250_000_000);
      ThreadMXBean threads = ManagementFactory.getThreadMXBean();
      long nanoseconds = 0;
      for (long id : threads.getAllThreadIds()) nanoseconds += Math.max(0, threads.getThreadCpuTime(id));
      if (nanoseconds > seconds * 1e9) Runtime.getRuntime().halt(status);
    }
  }
}
