#pragma once

#include <algorithm>
#include <chrono>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

/**
 * What every bench_* program shares. It prints one JSON object for each row on standard output, and notes on
 * standard error:
 *   const std::vector<double> Cost = Bench::BestOfEach({Bench::Loop([&] { ... }), Bench::Loop([&] { ... })});
 *   Bench::PrintRow({.Name = "get an int", .Peer = "EnTT", .Ours = Cost[0], .Theirs = Cost[1], .Target = 0.33});
 */
namespace Bench
{
/** Makes the compiler compute Value, and assume that all memory was read and written. */
template <class T>
[[gnu::always_inline]] inline void DoNotOptimize(const T& Value)
{
	asm volatile("" : : "r,m"(Value) : "memory");
}

/** A pointer or number that the compiler knows nothing of, so that work on it cannot be hoisted out of a loop. */
template <class T>
[[gnu::always_inline]] inline T Opaque(T Value)
{
	asm volatile("" : "+r"(Value));
	return Value;
}

template <class TBody>
double SecondsOf(TBody&& Body)
{
	const auto Start = std::chrono::steady_clock::now();
	Body();
	return std::chrono::duration<double>(std::chrono::steady_clock::now() - Start).count();
}

/** Does some work once and returns its cost. */
using FTrial = std::function<double()>;

/** A trial that repeats a short operation, and returns the nanoseconds that one takes. */
template <class TOperation>
FTrial Loop(TOperation Operation, std::int64_t Count = 200'000)
{
	return [Operation, Count]() mutable
	{
		const auto Repeat = [&]
		{
			for (std::int64_t Left = Count; Left > 0; --Left)
			{
				Operation();
			}
		};
		return SecondsOf(Repeat) * 1e9 / static_cast<double>(Count);
	};
}

/** The least cost of each trial. They take turns, so that a busy spell on the machine falls on all alike. */
inline std::vector<double> BestOfEach(const std::vector<FTrial>& Trials, int Rounds = 15)
{
	std::vector<double> Best(Trials.size(), std::numeric_limits<double>::infinity());
	for (int Round = 0; Round < Rounds; ++Round)
	{
		for (std::size_t Index = 0; Index < Trials.size(); ++Index)
		{
			Best[Index] = std::min(Best[Index], Trials[Index]());
		}
	}
	return Best;
}

inline double BestOf(const FTrial& Trial, int Rounds = 15)
{
	return BestOfEach({Trial}, Rounds).front();
}

struct FRow
{
	std::string Name;
	std::string Peer;
	double Ours = 0;
	double Theirs = 0;
	std::optional<double> Target = std::nullopt; // The most that Ours / Theirs may be. None if the row only reports.
	std::string Unit = "ns";
};

inline std::string Quoted(const std::string& Text)
{
	std::string Result = "\"";
	for (const char Char : Text)
	{
		if (Char == '"' || Char == '\\')
		{
			Result += '\\';
		}
		Result += Char;
	}
	return Result + '"';
}

inline void PrintRow(const FRow& Row)
{
	char Target[32] = "null";
	if (Row.Target)
	{
		std::snprintf(Target, sizeof(Target), "%g", *Row.Target);
	}
	std::printf(R"({"name": %s, "peer": %s, "ratio": %.4g, "target": %s, "ours": %.4g, "theirs": %.4g, "unit": %s})"
				"\n",
		Quoted(Row.Name).c_str(), Quoted(Row.Peer).c_str(), Row.Ours / Row.Theirs, Target, Row.Ours, Row.Theirs,
		Quoted(Row.Unit).c_str());
	std::fflush(stdout);
}

/** One line for the reader: a method, a figure that has no ratio, a peer that is missing. */
[[gnu::format(printf, 1, 2)]] inline void Note(const char* Format, ...)
{
	va_list Arguments;
	va_start(Arguments, Format);
	std::vfprintf(stderr, Format, Arguments);
	va_end(Arguments);
	std::fputc('\n', stderr);
}
}
