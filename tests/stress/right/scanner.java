// Scanner, static fields and the textbook's recursion.
import java.util.*;

class Main {
    static char[] c;
    static int sp;

    static void move(int k) {
        for (int j = 0; j < 2; j++) {
            c[sp + j] = c[k + j];
            c[k + j] = '-';
        }
        sp = k;
        System.out.println(c);
    }

    static void solve(int n) {
        if (n == 4) {
            move(3); move(7); move(1); move(6); move(0);
            return;
        }
        move(n - 1);
        move(2 * n - 2);
        solve(n - 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        in.close();
        c = new char[2 * n + 2];
        Arrays.fill(c, '-');
        Arrays.fill(c, 0, n, 'o');
        Arrays.fill(c, n, 2 * n, '*');
        sp = 2 * n;
        System.out.println(c);
        solve(n);
    }
}
