# Model-written; not reviewed by a clinician.
name: Cervical artery dissection
synonyms: [Carotid artery dissection, Internal carotid artery dissection, Vertebral artery dissection,
  Carotid dissection]
icd10cm: I77.71
urgency: emergency
department: neurology
summary: >-
  A young or middle-aged adult has sudden one-sided neck pain and headache after a minor neck injury, chiropractic
  manipulation or sport. There is ptosis and miosis on the same side, pulsatile tinnitus or transient monocular
  blindness, followed hours to days later by hemiparesis and aphasia, or vertigo and ataxia. Angiography shows a tapered
  artery with an intimal flap or crescent of mural blood.
per_100k: 3.5
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.15, young: 0.9, middle: 1, old: 0.15}
female_share: 0.45
course: [hours, days]
findings:
  neck_pain: 0.7
  headache: 0.72
  unilateral_headache: 0.35
  spinal_injury: 0.4
  trauma: 0.45
  horner_syndrome: 0.3
  ptosis: 0.35
  miosis: 0.35
  hemiparesis: 0.35
  vertigo: 0.25
  ataxia: 0.2
  aphasia: 0.15
  tinnitus: 0.12
  transient_vision_loss: 0.1
  sudden_onset: 0.55
  cervical_dissection_seen: 0.45
  intimal_flap: 0.3
  brain_infarct: 0.35
  fever: 0.01
settled_by: [CT or MR angiography of the neck]
treatments: [medication, interventional]
