#include "Contender.h"

#include <sys/wait.h>
#include <unistd.h>

namespace
{
/** Microseconds for each class. Registration cannot be undone, so each trial runs in a process of its own. */
Bench::FTrial StartUpTrial(double (*Start)(int Count), int Count)
{
	return [=]
	{
		int Pipe[2];
		Require(pipe(Pipe) == 0, "no pipe could be made");
		double Seconds = 0;
		const pid_t Child = fork();
		if (Child == 0)
		{
			Seconds = Start(Count);
			_exit(write(Pipe[1], &Seconds, sizeof(Seconds)) == sizeof(Seconds) ? EXIT_SUCCESS : EXIT_FAILURE);
		}
		close(Pipe[1]);
		Require(read(Pipe[0], &Seconds, sizeof(Seconds)) == sizeof(Seconds), "a start-up trial failed");
		close(Pipe[0]);
		waitpid(Child, nullptr, 0);
		return Seconds * 1e6 / Count;
	};
}

void MeasureStartUp()
{
	Bench::Note(
		"start-up: one compiled class (12 properties, 4 functions) is registered many times in a fresh process, "
		"with distinct class and member names. Ours goes through every phase, CDO included. RTTR's gets no "
		"constructor and skips the builder objects, which favours it.");
	std::vector<Bench::FTrial> Trials = {StartUpTrial(StartOurClasses, 1000), StartUpTrial(StartOurClasses, 10000)};
#ifdef WITH_RTTR
	Trials.push_back(StartUpTrial(StartRttrClasses, 1000));
#endif
	const std::vector<double> Cost = Bench::BestOfEach(Trials, 15);
	if (Cost.size() > 2)
	{
		Bench::PrintRow({"start-up per class, 1,000 classes", "RTTR", Cost[0], Cost[2], 0.25, "us"});
	}
	Bench::PrintRow({"start-up per class, 10,000 classes", "ours at 1,000", Cost[1], Cost[0], 1.3, "us"});
}

/** Prints our cost against the best peer's, and every peer's as a note. The first contender is ours. */
void MeasureRow(const std::vector<FContender>& All, const char* Name, Bench::FTrial FContender::* Row, double Target)
{
	std::vector<Bench::FTrial> Trials;
	std::vector<std::string> Names;
	for (const FContender& Contender : All)
	{
		if (Contender.*Row)
		{
			Trials.push_back(Contender.*Row);
			Names.push_back(Contender.Name);
		}
	}
	const std::vector<double> Cost = Bench::BestOfEach(Trials, 25);

	std::string Figures;
	for (std::size_t Index = 0; Index < Cost.size(); ++Index)
	{
		char Figure[64];
		std::snprintf(Figure, sizeof(Figure), "  %s %.2f", Names[Index].c_str(), Cost[Index]);
		Figures += Figure;
	}
	Bench::Note("%s, ns:%s", Name, Figures.c_str());

	const auto Best = std::min_element(Cost.begin() + 1, Cost.end());
	if (Best != Cost.end())
	{
		Bench::PrintRow({Name, Names[Best - Cost.begin()], Cost[0], *Best, Target});
	}
}

std::vector<FContender> MakeContenders()
{
	std::vector<FContender> All = {MakeOurContender()};
#ifdef WITH_RTTR
	All.push_back(MakeRttrContender());
#else
	Bench::Note("RTTR was not found (librttr-dev), so it is not in these figures");
#endif
#ifdef WITH_QT
	All.push_back(MakeQtContender());
#else
	Bench::Note("Qt 6 was not found (qt6-base-dev), so it is not in these figures");
#endif
#ifdef WITH_ENTT
	All.push_back(MakeEnttContender());
#else
	Bench::Note("EnTT 3.16 was not found. It is the fastest peer on most rows, so these ratios flatter us");
#endif
	return All;
}
}

int main()
{
	MeasureStartUp(); // First, while this process has registered nothing for the children to inherit.

	const std::vector<FContender> All = MakeContenders();
	MeasureRow(All, "type-checked get of an int", &FContender::Get, 0.33);
	MeasureRow(All, "type-checked set of an int", &FContender::Set, 0.33);
	MeasureRow(All, "downcast at depth 8, to the object's own class", &FContender::CastToLeaf, 0.33);
	MeasureRow(All, "downcast at depth 8, to the first subclass", &FContender::CastToFirstLevel, 0.33);
	MeasureRow(All, "downcast at depth 8, failing", &FContender::CastThatFails, 0.33);
	MeasureRow(All, "call with two arguments", &FContender::Call, 0.7);
	MeasureRow(All, "find a class from a string, of 1,000", &FContender::FindClass, 1.0);
	MeasureRow(All, "find a property from a prepared name, of 12", &FContender::FindProperty, 1.0);
}
