#pragma once

#include "Async/Future.h"
#include "CoreMinimal.h"

/** A step of a test that may take many frames. Queue it with ADD_LATENT_AUTOMATION_COMMAND. */
class COREUOBJECT_API IAutomationLatentCommand : public TSharedFromThis<IAutomationLatentCommand>
{
public:
	virtual ~IAutomationLatentCommand() = default;

	/** Called once a frame until it returns true. */
	virtual bool Update() = 0;

	/** The real time since the first Update. */
	[[nodiscard]] double GetCurrentRunTime() const;

protected:
	/** The length of the frames since the first Update, which is the time that timers and actors have seen. */
	[[nodiscard]] double GetElapsedFrameTime() const { return ElapsedFrameTime; }

	/** FPlatformTime::Seconds at the first Update. */
	double StartTime = 0;

private:
	friend class FAutomationTestFramework;

	bool Advance();

	double ElapsedFrameTime = 0;
	bool bIsRunning = false;
};

/** Calls a function each frame until it returns true. */
class FFunctionLatentCommand : public IAutomationLatentCommand
{
public:
	FFunctionLatentCommand(TFunction<bool()> InPredicate)
		: Predicate(MoveTemp(InPredicate))
	{
	}

	bool Update() override { return Predicate(); }

private:
	TFunction<bool()> Predicate;
};

/** Calls a function each frame until it returns true. Once the time is up, OnTimeout says whether to stop. */
class COREUOBJECT_API FUntilCommand : public IAutomationLatentCommand
{
public:
	FUntilCommand(TFunction<bool()> InPredicate, TFunction<bool()> InOnTimeout, float InTimeout = 5);
	bool Update() override;

private:
	TFunction<bool()> Predicate;
	TFunction<bool()> OnTimeout;
	float Timeout;
};

/** Calls a function once, after some seconds of frames. */
class COREUOBJECT_API FDelayedFunctionLatentCommand : public IAutomationLatentCommand
{
public:
	FDelayedFunctionLatentCommand(TFunction<void()> InCallback, float InDelay = 0.1f);
	bool Update() override;

private:
	TFunction<void()> Callback;
	float Delay;
};

/** Runs a function on a thread of its own, while frames go on. */
class COREUOBJECT_API FThreadedAutomationLatentCommand : public IAutomationLatentCommand
{
public:
	FThreadedAutomationLatentCommand(TUniqueFunction<void()> InFunction);
	bool Update() override;

private:
	TUniqueFunction<void()> Function;
	TFuture<void> Future;
};
