#pragma once

#include "Misc/FeedbackContext.h"

/** Work that reports its progress in frames. A task that starts during a frame of another fills that frame. */
struct CORE_API FSlowTask
{
	FSlowTask(float InAmountOfWork, const FText& InDefaultMessage = FText(), bool bInEnabled = true,
		FFeedbackContext& InContext = *GWarn);
	UE_NONCOPYABLE(FSlowTask)

	/** They bracket the work. FScopedSlowTask calls both. */
	void Initialize();
	void Destroy();

	/** Completes the last frame, and starts one that is expected to do this much. */
	void EnterProgressFrame(float ExpectedWorkThisFrame = 1.0f, const FText& Text = FText());
	void TickProgress();

	/** There is no dialog: these report the progress so far. */
	void MakeDialog(bool /*bShowCancelButton*/ = false, bool /*bAllowInPIE*/ = false) { TickProgress(); }
	void MakeDialogDelayed(float /*Threshold*/, bool /*bShowCancelButton*/ = false, bool /*bAllowInPIE*/ = false)
	{
		TickProgress();
	}

	[[nodiscard]] const FText& GetCurrentMessage() const
	{
		return FrameMessage.IsEmpty() ? DefaultMessage : FrameMessage;
	}
	[[nodiscard]] bool ShouldCancel() const { return bEnabled && Context.ReceivedUserCancel(); }

	FText DefaultMessage;
	FText FrameMessage;
	float TotalAmountOfWork;
	float CompletedWork = 0;
	float CurrentFrameScope = 0;

private:
	bool bEnabled;
	FFeedbackContext& Context;
};
