# Model-written; not reviewed by a clinician.
name: Ulnar neuropathy
synonyms: [Cubital tunnel syndrome, Ulnar nerve entrapment, Ulnar nerve injury, Ulnar nerve palsy, Guyon canal syndrome,
  Ulnar nerve compression]
icd10cm: G56.20
urgency: routine
department: orthopaedics
summary: >-
  An adult who leans on the elbows, cycles long distances or has injured the medial elbow has numbness and tingling of
  the little finger and half of the ring finger, worse with the elbow bent. Grip and finger spreading are weak, with
  wasting of the interossei and hypothenar muscles, clawing of the last two fingers and a positive Froment sign. Tapping
  behind the medial epicondyle reproduces the tingling.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.12, young: 0.65, middle: 1, old: 0.8}
female_share: 0.38
course: [weeks, months]
findings:
  ulnar_numbness: 0.9
  paraesthesia: 0.7
  hand_weakness: 0.62
  claw_hand: 0.48
  hand_wasting: 0.35
  elbow_pain: 0.38
  tinel_phalen: 0.35
  nerve_compression_history: 0.22
  repetitive_use: 0.22
  medial_epicondyle_tenderness: 0.12
  trauma: 0.2
  demyelinating_ncs: 0.2
  median_numbness: 0.02
  neck_pain: 0.03
settled_by: [Nerve conduction studies]
treatments: [physiotherapy, surgery]
