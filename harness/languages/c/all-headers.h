// Stands in for <bits/stdc++.h> where the standard library is not GCC's, as on macOS.
#ifndef JUDGE_ALL_HEADERS
#define JUDGE_ALL_HEADERS
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

#ifdef _LIBCPP_VERSION
// Helpers of GCC's library that contest programs call.
namespace std {
// Older versions of libc++ have a __gcd of their own, for unsigned types only.
template <class T> _LIBCPP_CONSTEXPR T judge_gcd(T a, T b) { return b == 0 ? a : judge_gcd<T>(b, a % b); }
template <class T> _LIBCPP_CONSTEXPR T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd judge_gcd
#endif
#endif
