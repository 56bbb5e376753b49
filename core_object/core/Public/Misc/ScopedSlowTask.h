#pragma once

#include "Misc/SlowTask.h"

/** A slow task that lasts until the end of the scope. Off the game thread it reports nothing. */
struct FScopedSlowTask : FSlowTask
{
	FScopedSlowTask(float InAmountOfWork, const FText& InDefaultMessage = FText(), bool bInEnabled = true,
		FFeedbackContext& InContext = *GWarn)
		: FSlowTask(InAmountOfWork, InDefaultMessage, bInEnabled, InContext)
	{
		Initialize();
	}

	~FScopedSlowTask() { Destroy(); }
};
