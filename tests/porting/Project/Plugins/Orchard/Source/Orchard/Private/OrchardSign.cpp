#include "OrchardSign.h"

#include "Blueprint/UserWidget.h"

UOrchardSign::UOrchardSign() = default;
