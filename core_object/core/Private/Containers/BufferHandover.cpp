#include "Containers/BufferHandover.h"

constinit void (*ZConstruct::Detail::GBufferHandoverObserver)(const void*) = nullptr;
