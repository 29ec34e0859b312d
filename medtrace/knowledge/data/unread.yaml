# Model-written and not reviewed by a clinician. Which statements look clinical, so that one in which nothing was
# understood is listed as unread. A word stands for its inflections too.

# A statement looks clinical if it holds one of these words, or a word with one of these endings, or follows one of the openers.
words: [pain, ache, sore, tender, swelling, swollen, lump, mass, lesion, rash, ulcer, wound, burn, bite, sting, injury, injured,
  trauma, fracture, bleed, bleeding, bloody, clot, bruise, pus, infection, infected, inflamed, numb, weak, weakness, stiff, itch,
  cramp, spasm, twitch, spell, seizure, unwell, sick, poorly, dizzy, faint, collapse, vomit, nausea, cough, breath, breathing,
  fever, overdose, poison, ingested, swallowed, tumour, cancer, cyst, stone, wart, disorder, syndrome, disease, abnormal,
  abnormality, deformity, defect, deficit, obstruction, rupture, perforation, scalp, skull, brain, eye, eyelid, pupil, vision, ear,
  nose, mouth, lip, tongue, tooth, jaw, throat, neck, speech, shoulder, arm, elbow, forearm, wrist, finger, thumb, chest, rib,
  breast, heart, cardiac, lung, abdomen, abdo, stomach, bowel, stool, liver, spleen, pancreas, gallbladder, kidney, bladder,
  urine, flank, groin, pelvis, rectum, anus, penis, foreskin, testis, scrotum, prostate, vagina, uterus, ovary, cervix, spine,
  hip, thigh, leg, knee, calf, ankle, foot, heel, toe, limb, extremity, poo, wee, pee, voice, tummy, belly, mole, joint, muscle, bone, nerve, artery, vein, aorta, skin]
endings: [itis, emia, osis, algia, pathy, plegia, paresis, uria, rrhea, rrhoea, rrhage, penia, megaly, pnea, pnoea, phagia,
  phasia, thorax, lysis, cardia, ptysis, emesis, omata, inoma, atoma, arcoma]
openers: [chief complaint, presenting complaint, complaint, reason for visit, cc, pc, impression, imp, diagnosis, dx, assessment]

# Unless it holds one of these, which report a normal finding, a plan or paperwork.
routine: [intact, appropriate, good, fine, well, soft, supple, clear, unremarkable, symmetric, symmetrical, equal, benign, fluent,
  usual, regular, normocephalic, atraumatic, reactive, warm, moist, nad, satisfactory, preserved, healthy, full, midline, pink,
  will, plan, refer, referral, recommend, advise, advice, order, schedule, arrange, review, discuss, prescribe, continue, consent,
  leaflet, appointment, clinic, department, analysis, urinalysis, dialysis, prognosis, diagnosis, sympathy, empathy, academia]
