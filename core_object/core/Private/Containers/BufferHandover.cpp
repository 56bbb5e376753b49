#include "Containers/BufferHandover.h"

void (*ZConstruct::Detail::GBufferHandoverObserver)(const void*) = nullptr;
