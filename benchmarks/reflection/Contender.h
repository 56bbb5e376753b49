#pragma once

#include "Benchmark.h"

#include <array>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

// Every library describes the same class, with 12 properties and 4 functions, and a chain of 8 subclasses of it.

/** One library's timing of each row, in nanoseconds. A row that the library has no way to do stays empty. */
struct FContender
{
	std::string Name;
	Bench::FTrial Get = {};
	Bench::FTrial Set = {};
	Bench::FTrial CastToLeaf = {};
	Bench::FTrial CastToFirstLevel = {};
	Bench::FTrial CastThatFails = {};
	Bench::FTrial Call = {};
	Bench::FTrial FindClass = {};
	Bench::FTrial FindProperty = {};
};

FContender MakeOurContender();
FContender MakeRttrContender();
FContender MakeQtContender();
FContender MakeEnttContender();

/** These register Count copies of the class under distinct names, and return the seconds that it took. */
double StartOurClasses(int Count);
double StartRttrClasses(int Count);

/** Processor time, the kernel's included. Start-up outlasts a time slice, so the clock would count other programs. */
template <class TBody>
double ProcessorSecondsOf(TBody&& Body)
{
	const std::clock_t Start = std::clock();
	Body();
	return static_cast<double>(std::clock() - Start) / CLOCKS_PER_SEC;
}

/** How many classes there are to find among. */
inline constexpr int NumClasses = 1000;

inline constexpr std::array<const char*, 12> PropertyNames = {
	"Health", "Armor", "Level", "Experience", "Speed", "Weight", "Age", "bAlive", "Title", "Notes", "Rolls", "Team"};

/** The names of the copies. No two share a member's name either, as the members of real classes seldom do. */
inline std::string CopyName(const std::string& Original, int Index)
{
	return Original + "Copy" + std::to_string(Index);
}

inline std::vector<std::string> ClassNames(int Count)
{
	std::vector<std::string> Names;
	Names.reserve(Count);
	for (int Index = 0; Index < Count; ++Index)
	{
		Names.push_back(CopyName("Unit", Index));
	}
	return Names;
}

/** Ends the run if a library gave a wrong answer, since its timing would then mean nothing. */
inline void Require(bool bRight, const char* What)
{
	if (!bRight)
	{
		Bench::Note("wrong result: %s", What);
		std::exit(EXIT_FAILURE);
	}
}

/** Times Find on each key in turn. It returns something that is true if the key was found. */
template <class TKey, class TFind>
Bench::FTrial LookUpEach(std::vector<TKey> Keys, TFind Find, int Count = 48'000)
{
	for (const TKey& Key : Keys)
	{
		Require(static_cast<bool>(Find(Key)), "a name was not found");
	}
	return [Keys = std::move(Keys), Find, Count]
	{
		const auto FindAll = [&]() __attribute__((flatten))
		{
			for (const TKey& Key : Keys)
			{
				Bench::DoNotOptimize(static_cast<bool>(Find(Key)));
			}
		};
		return Bench::Loop(FindAll, Count / Keys.size())() / static_cast<double>(Keys.size());
	};
}

/** Times an operation on an object that the compiler knows nothing of, once it has given the expected result. */
template <class TObject, class TOperation, class TExpected>
Bench::FTrial Apply(TObject* Object, const TOperation& Operation, TExpected Expected)
{
	Require(Operation(Object) == Expected, "an operation gave another value than expected");

	// Flattened, so that no library loses by the compiler's limits on inlining.
	return Bench::Loop(
		[Object, Operation]() __attribute__((flatten)) { Bench::DoNotOptimize(Operation(Bench::Opaque(Object))); });
}
