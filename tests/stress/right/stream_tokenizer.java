// StreamTokenizer and PrintWriter in static fields, a StringBuilder board, and System.exit(0).
import java.io.*;

class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
    static StringBuilder sb = new StringBuilder();

    static void play(int... places) {
        for (int p : places) {
            int g = sb.indexOf("--");
            sb.replace(g, g + 2, sb.substring(p - 1, p + 1)).replace(p - 1, p + 1, "--");
            out.println(sb);
        }
    }

    public static void main(String[] args) throws Exception {
        st.nextToken();
        int n = (int) st.nval;
        for (int i = 0; i < n; i++) sb.insert(0, 'o').append('*');
        out.println(sb.append("--"));
        for (; n > 4; n--) play(n, 2 * n - 1);
        play(4, 8, 2, 7, 1);
        out.flush();
        System.exit(0);
    }
}
