#include "Tests/WorldFixture.h"

#include "Misc/CommandLine.h"
#include "Tests/AutomationCommon.h"

FWorldFixture::FWorldFixture(FStringView ProjectFile, const TCHAR* CommandLine)
{
	Loop.PreInit(ProjectFile, CommandLine).Check();
	Loop.Init().Check();
}

FWorldFixture::~FWorldFixture()
{
	Loop.Exit();
	FCommandLine::Set("");
}

UWorld* FWorldFixture::GetWorld() const
{
	return AutomationCommon::GetAnyGameWorld();
}

void FWorldFixture::Tick(int32 Frames)
{
	for (int32 Frame = 0; Frame < Frames; ++Frame)
	{
		Loop.Tick(FrameTime);
	}
}

void FWorldFixture::TickFor(double Seconds)
{
	(void)TickUntil([] { return false; }, Seconds);
}

bool FWorldFixture::TickUntil(TFunctionRef<bool()> Condition, double MaxSeconds)
{
	checkf(FrameTime > 0, "FrameTime must be above 0");
	// The margin keeps rounding from adding a frame.
	for (double Frames = MaxSeconds / FrameTime - 0.01; !Condition(); --Frames)
	{
		if (Frames <= 0)
		{
			return false;
		}
		Tick();
	}
	return true;
}
