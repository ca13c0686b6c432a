const NODE_BODY = `
const tokens = readFileSync(0, 'utf8').trim().split(/\\s+/);
let position = 0;
const nextNumber = () => Number(tokens[position++]);

const n = nextNumber();
console.log(n);
`;

/** By language id. Each reads a number and prints it, in the way that stays fast on a large input. */
export const SOLUTION_TEMPLATES: Readonly<Record<string, string>> = {
  typescript: `import { readFileSync } from 'node:fs';\n${NODE_BODY.replace('() =>', '(): number =>')}`,
  javascript: `const { readFileSync } = require('node:fs');\n${NODE_BODY}`,
  cpp: `#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    long long n = 0;
    cin >> n;
    cout << n << '\\n';
}
`,
  c: `#include <stdio.h>

int main(void) {
    long long n = 0;
    scanf("%lld", &n);
    printf("%lld\\n", n);
    return 0;
}
`,
  python: `import sys


def main():
    tokens = iter(sys.stdin.read().split())
    n = int(next(tokens))
    print(n)


main()
`,
  java: `import java.io.*;
import java.util.*;

class Main {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static final PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
    static StringTokenizer tokens = new StringTokenizer("");

    public static void main(String[] args) throws IOException {
        long n = Long.parseLong(next());
        out.println(n);
        out.flush();
    }

    /** Null at the end of the input. */
    static String next() throws IOException {
        while (!tokens.hasMoreTokens()) {
            String line = in.readLine();
            if (line == null) return null;
            tokens = new StringTokenizer(line);
        }
        return tokens.nextToken();
    }
}
`,
  rust: `use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut out = BufWriter::new(io::stdout().lock());

    let n: i64 = tokens.next().unwrap().parse().unwrap();
    writeln!(out, "{}", n).unwrap();
}
`,
};
