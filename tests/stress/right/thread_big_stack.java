// The work runs in a Thread with a big stack, which main starts and does not join.
import java.util.Scanner;

class Main implements Runnable {
    private byte[] row;

    public static void main(String[] args) {
        new Thread(null, new Main(), "solver", 1 << 27).start();
    }

    private void swap(int x, int y) {
        for (int d = 0; d < 2; d++) {
            byte t = row[x + d];
            row[x + d] = row[y + d];
            row[y + d] = t;
        }
        System.out.write(row, 0, row.length);
    }

    private void dfs(int k) {
        swap(k - 1, 2 * k);
        if (k > 4) {
            swap(k - 1, 2 * k - 2);
            dfs(k - 1);
        } else {
            swap(3, 7); swap(7, 1); swap(1, 6); swap(6, 0);
        }
    }

    @Override
    public void run() {
        int n = new Scanner(System.in).nextInt();
        row = new byte[2 * n + 3];
        for (int i = 0; i < 2 * n + 2; i++) row[i] = (byte) "o*-".charAt(i / n);
        row[2 * n + 2] = '\n';
        swap(0, 0);
        dfs(n);
        System.out.flush();
    }
}
