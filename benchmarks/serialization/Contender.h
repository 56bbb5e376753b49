#pragma once

#include "Benchmark.h"

#include <cstdlib>
#include <random>

struct FPlainPoint
{
	bool operator==(const FPlainPoint&) const = default;

	float X = 0;
	float Y = 0;
	float Z = 0;
};

/** The record as the user of a peer would declare it. */
struct FPlainRecord
{
	bool operator==(const FPlainRecord&) const = default;

	std::int32_t Id = 0;
	std::int32_t Health = 0;
	std::int32_t Score = 0;
	std::int64_t Stamp = 0;
	float Speed = 0;
	float Weight = 0;
	double Balance = 0;
	bool bActive = false;
	std::string Name;
	std::string Note;
	std::vector<std::int32_t> Slots;
	FPlainPoint Place;
};

using FPlainRecords = std::vector<FPlainRecord>;

/** Random values, so that almost none is a default. */
inline FPlainRecord MakeRecord(std::mt19937_64& Random)
{
	const auto Integer = [&](std::uint64_t Limit) { return static_cast<std::int32_t>(Random() % Limit); };
	const auto Real = [&] { return std::uniform_real_distribution<double>(-1000, 1000)(Random); };
	const auto Float = [&] { return static_cast<float>(Real()); };
	const auto Text = [&](int AverageLength)
	{
		std::string Result(AverageLength - 3 + Integer(7), ' ');
		std::generate(Result.begin(), Result.end(), [&] { return static_cast<char>('a' + Integer(26)); });
		return Result;
	};
	FPlainRecord Record{Integer(1'000'000), Integer(1000), Integer(100'000), static_cast<std::int64_t>(Random() >> 24),
		Float(), Float(), Real(), Integer(2) == 1, Text(11), Text(28), std::vector<std::int32_t>(8),
		{Float(), Float(), Float()}};
	std::generate(Record.Slots.begin(), Record.Slots.end(), [&] { return Integer(1000); });
	return Record;
}

/** Each trial returns milliseconds, and leaves out freeing its result. One that a peer is not compared on is empty. */
struct FContender
{
	Bench::FTrial Write = {};
	Bench::FTrial Read = {};
	double Megabytes = 0;
};

/** Times Work, and then ends the program unless what it returned is right. */
template <class TWork, class TIsRight>
Bench::FTrial MakeTrial(const TWork& Work, const TIsRight& IsRight)
{
	return [=]
	{
		std::optional<decltype(Work())> Result;
		const double Seconds = Bench::SecondsOf([&] { Result.emplace(Work()); });
		if (!IsRight(*Result))
		{
			Bench::Note("A contender gave a wrong result.");
			std::exit(1);
		}
		return Seconds * 1e3;
	};
}

// The records must outlive the contender.
FContender MakeProtobufContender(const FPlainRecords& Records);
FContender MakeCerealContender(const FPlainRecords& Records);
FContender MakeNlohmannContender(const FPlainRecords& Records);

// These need a running object system.
FContender MakeOurContender(const FPlainRecords& Records, bool bJson);

/** What one save and one load cost in all, for each record. */
struct FCostPerRecord
{
	double Nanoseconds = 0;
	double Bytes = 0;
};

/** For a process that has done nothing else, since it reads the peak memory. */
FCostPerRecord MeasureOurRoundTrip(int Count, bool bJson);

/** Nanoseconds for each object, to load a typed file in which each has a subobject and refers to another. */
Bench::FTrial MakePlacedObjectsTrial(int Count);
