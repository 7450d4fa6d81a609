// Streams, method references and a nested class, with the number read byte by byte.
import java.util.stream.IntStream;

class Main {
    static final class Board {
        String s;

        String move(int p) {
            String t = s.replace("--", s.substring(p - 1, p + 1));
            return s = t.substring(0, p - 1) + "--" + t.substring(p + 1);
        }
    }

    public static void main(String[] args) throws java.io.IOException {
        int n = 0;
        for (int c; (c = System.in.read()) != -1; )
            if (Character.isDigit(c)) n = n * 10 + c - '0';
        Board b = new Board();
        b.s = "o".repeat(n) + "*".repeat(n) + "--";
        System.out.println(b.s);
        IntStream.iterate(n, k -> k - 1).limit(n - 3)
            .flatMap(k -> k > 4 ? IntStream.of(k, 2 * k - 1) : IntStream.of(4, 8, 2, 7, 1))
            .mapToObj(b::move)
            .forEachOrdered(System.out::println);
    }
}
