// Writes the rows to File.createTempFile and then copies the file to System.out.
import java.io.*;
import java.nio.file.Files;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        int n = new Scanner(System.in).nextInt();
        List<String> board = new ArrayList<>(Collections.nCopies(n, "o"));
        board.addAll(Collections.nCopies(n, "*"));
        Collections.addAll(board, "-", "-");
        List<Integer> plan = new ArrayList<>();
        for (int k = n; k > 4; k--) Collections.addAll(plan, k, 2 * k - 1);
        Collections.addAll(plan, 4, 8, 2, 7, 1);
        File draft = File.createTempFile("chess", ".txt");
        draft.deleteOnExit();
        try (PrintWriter w = new PrintWriter(draft)) {
            w.println(String.join("", board));
            for (int p : plan) {
                int g = board.indexOf("-");
                Collections.swap(board, g, p - 1);
                Collections.swap(board, g + 1, p);
                w.println(String.join("", board));
            }
        }
        Files.copy(draft.toPath(), System.out);
        System.out.flush();
    }
}
