// BufferedReader and BufferedWriter, with String.repeat and a table of the last rows.
import java.io.*;

class Main {
    static final String[] LAST = {"ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"};

    public static void main(String[] args) throws IOException {
        try (BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
             BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out))) {
            int n = Integer.parseInt(br.readLine().trim());
            for (int k = n; k >= 4; k--) {
                bw.write("o".repeat(k) + "*".repeat(k) + "--" + "o*".repeat(n - k));
                bw.newLine();
                bw.write("o".repeat(k - 1) + "--" + "*".repeat(k - 1) + "o*".repeat(n - k + 1));
                bw.newLine();
            }
            for (String s : LAST) bw.write(s + "o*".repeat(n - 4) + "\n");
        }
    }
}
